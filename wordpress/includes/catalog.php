<?php
/**
 * What the bundled scripts offer.
 *
 * @package Topcard
 */

namespace Topcard;

defined( 'ABSPATH' ) || exit;

/**
 * The games, the tags' settings, the themes and the languages. The build writes catalog.json from Topcard's own
 * source, so that the plugin cannot fall behind the scripts.
 */
function catalog(): array {
	static $catalog;
	$catalog ??= wp_json_file_decode( plugin_dir_path( PLUGIN_FILE ) . 'catalog.json', array( 'associative' => true ) );
	return $catalog;
}

/**
 * The language that a game shows for a language tag: `es` for `es-MX`, and `en` where there is no translation.
 *
 * @param string $tag A language tag, or a WordPress locale.
 */
function shown_language( string $tag ): string {
	$language = strtolower( preg_split( '/[-_]/', $tag )[0] );
	return isset( catalog()['languages'][ $language ] ) ? $language : 'en';
}

<?php
/**
 * Registers the scripts, and loads those that a page's puzzles need.
 *
 * @package Topcard
 */

namespace Topcard;

defined( 'ABSPATH' ) || exit;

/**
 * The handle of one of the puzzles' scripts: `topcard-es` for `locales/es`.
 *
 * @param string $script Its path in `scripts/`, without the extension.
 */
function script_handle( string $script ): string {
	return 'topcard' === $script ? $script : 'topcard-' . basename( $script );
}

/**
 * The puzzles' scripts work in any order and need no inline script, so an optimiser may defer or combine them.
 * Each address ends in a hash of its script, so that no cache serves old code after an update.
 */
function register_scripts(): void {
	foreach ( catalog()['scriptHashes'] as $script => $hash ) {
		wp_register_script( script_handle( $script ), plugins_url( "scripts/$script.min.js", PLUGIN_FILE ), array(), $hash, true );
	}

	$packages = array( 'wp-block-editor', 'wp-blocks', 'wp-components', 'wp-element', 'wp-i18n', 'wp-server-side-render' );
	wp_register_script( 'topcard-editor', plugins_url( 'editor.js', PLUGIN_FILE ), $packages, catalog()['editorHash'], true );
	wp_add_inline_script( 'topcard-editor', 'var topcardCatalog = ' . wp_json_encode( catalog() ) . ';', 'before' );
	wp_set_script_translations( 'topcard-editor', 'topcard' );
}

/**
 * The handles of the scripts that the editor's preview may need, whatever the author chooses.
 */
function preview_handles(): array {
	$scripts = array_merge( preg_grep( '#^locales/#', array_keys( catalog()['scriptHashes'] ) ), array( 'topcard' ) );
	return array_map( __NAMESPACE__ . '\script_handle', $scripts );
}

/**
 * Loads a puzzle's language, and the one smallest script that serves this puzzle and those before it on the page.
 *
 * @param string $game     The tag of the game.
 * @param bool   $is_daily Whether it is a daily.
 * @param string $language One of the catalog's languages. English is part of every game's script.
 */
function enqueue_scripts( string $game, bool $is_daily, string $language ): void {
	static $games = array(), $has_daily = false, $handle = '';
	if ( 'en' !== $language ) {
		wp_enqueue_script( script_handle( "locales/$language" ) );
	}
	$games[ $game ] = true;
	$has_daily      = $has_daily || $is_daily;
	wp_dequeue_script( $handle );
	$handle = script_handle( count( $games ) > 1 ? 'topcard' : $game . ( $has_daily ? '-daily' : '' ) );
	wp_enqueue_script( $handle );
}

<?php
/**
 * Plugin Name:       Topcard
 * Description:       Adds a daily card puzzle to any post or page, as a block or the [topcard] shortcode. It needs no account and tracks nobody.
 * Version:           %VERSION%
 * Requires at least: 6.1
 * Requires PHP:      7.4
 * Author:            Topcard contributors
 * License:           MIT
 * License URI:       https://opensource.org/license/mit
 * Text Domain:       topcard
 *
 * @package Topcard
 */

namespace Topcard;

defined( 'ABSPATH' ) || exit;

const PLUGIN_FILE = __FILE__;

require_once __DIR__ . '/includes/catalog.php';
require_once __DIR__ . '/includes/scripts.php';
require_once __DIR__ . '/includes/settings.php';
require_once __DIR__ . '/includes/render.php';
require_once __DIR__ . '/includes/shortcode.php';

/**
 * Registers the block and the shortcode, which both draw their puzzle with `render_puzzle()`.
 */
function register(): void {
	register_scripts();
	register_block_type(
		__DIR__,
		array(
			'render_callback' => fn( array $attributes ): string => render_puzzle( $attributes, get_block_wrapper_attributes() ),
			// The preview needs these scripts inside the editor's iframe. They are named here and not in
			// block.json, because a classic theme would then load them on every page of the site.
			'script_handles'  => is_admin() ? preview_handles() : array(),
		)
	);
	add_shortcode( 'topcard', '__return_empty_string' );
	add_filter( 'do_shortcode_tag', __NAMESPACE__ . '\render_shortcode', 0, 4 );
	add_filter( 'the_content', __NAMESPACE__ . '\with_plain_space', 0 );
}
add_action( 'init', __NAMESPACE__ . '\register' );

<?php
/**
 * Registers the scripts. Nothing here loads one: `render_puzzle()` does that, so only a page with a puzzle has them.
 *
 * @package Topcard
 */

namespace Topcard;

defined( 'ABSPATH' ) || exit;

/**
 * The handle of the script that brings the puzzles in a language. English is part of the main script.
 *
 * @param string $language One of the catalog's languages.
 */
function script_handle( string $language ): string {
	return 'en' === $language ? 'topcard' : "topcard-$language";
}

/**
 * The puzzles' scripts work in any order and need no inline script, so an optimiser may defer or combine them.
 */
function register_scripts(): void {
	wp_register_script( 'topcard', plugins_url( 'scripts/topcard.js', PLUGIN_FILE ), array(), VERSION, true );
	foreach ( array_diff( array_keys( catalog()['languages'] ), array( 'en' ) ) as $language ) {
		wp_register_script( script_handle( $language ), plugins_url( "scripts/locales/$language.js", PLUGIN_FILE ), array( 'topcard' ), VERSION, true );
	}

	$packages = array( 'wp-block-editor', 'wp-blocks', 'wp-components', 'wp-element', 'wp-i18n', 'wp-server-side-render' );
	wp_register_script( 'topcard-editor', plugins_url( 'editor.js', PLUGIN_FILE ), $packages, VERSION, true );
	wp_add_inline_script( 'topcard-editor', 'var topcardCatalog = ' . wp_json_encode( catalog() ) . ';', 'before' );
	wp_set_script_translations( 'topcard-editor', 'topcard' );
}

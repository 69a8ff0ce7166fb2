<?php
// What the test site needs besides WordPress and the plugin.

// The site sends no mail, and makes no request even to itself. Each request that it tries is logged with its callers.
add_filter( 'pre_wp_mail', '__return_true' );
add_filter(
	'pre_http_request',
	function ( $response, array $options, string $url ): WP_Error {
		error_log( "Request to $url from " . wp_debug_backtrace_summary() );
		return new WP_Error( 'blocked', 'The test site makes no request.' );
	},
	10,
	3
);

// With ?optimise=defer or ?optimise=async, it treats every script as an optimiser plugin would.
if ( in_array( $_GET['optimise'] ?? '', array( 'defer', 'async' ), true ) ) {
	add_filter( 'script_loader_tag', fn( string $tag ): string => str_replace( ' src=', " {$_GET['optimise']} src=", $tag ) );
}

// The editor does not look for blocks or patterns on wordpress.org.
remove_action( 'enqueue_block_editor_assets', 'wp_enqueue_editor_block_directory_assets' );
add_filter( 'should_load_remote_block_patterns', '__return_false' );

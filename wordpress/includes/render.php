<?php
/**
 * Writes a puzzle's markup.
 *
 * @package Topcard
 */

namespace Topcard;

defined( 'ABSPATH' ) || exit;

/**
 * The markup of one puzzle, for the block and the shortcode alike. It also loads the scripts that the puzzle needs.
 *
 * @param array  $attributes The attributes of the block or the shortcode.
 * @param string $wrapper    The escaped attributes of the `<div>` around the puzzle.
 */
function render_puzzle( array $attributes, string $wrapper ): string {
	$settings = read_settings( $attributes );
	if ( is_wp_error( $settings ) ) {
		return "<div $wrapper><p>" . escape_brackets( esc_html( $settings->get_error_message() ) ) . '</p></div>';
	}

	$game     = $settings['game'];
	$tag      = strtr( $settings['lang'] ?? get_locale(), '_', '-' );
	$language = shown_language( $tag );
	$address  = is_tile( $settings ) ? $settings['href'] : post_address();
	/* translators: %s: the name of a puzzle. */
	$invitation = sprintf( __( 'Play %s', 'topcard' ), catalog()['titles'][ $game ][ $language ] );
	$link       = sprintf( '<a href="%s">%s</a>', esc_url( $address ? $address : home_url( '/' ) ), esc_html( $invitation ) );
	if ( is_feed() ) {
		return "<p>$link</p>";
	}

	$is_daily = 'yes' === $settings['daily'];
	enqueue_scripts( $game, $is_daily, $language );
	$outer = array(
		'lang'  => $tag,
		// An untranslated game is in English, which must not be mirrored on a Hebrew or Persian site.
		'dir'   => $settings['dir'] ?? catalog()['languages'][ $language ]['dir'],
		'style' => style_of( $settings ),
	);
	// A game hides its content once its script has run. Until then, and in an email, this stands in for it.
	$fallback = element( 'span', array( 'style' => 'display:block;padding:2em;text-align:center' ), $link . '<noscript><br>' . esc_html__( 'This puzzle needs JavaScript.', 'topcard' ) . '</noscript>' );
	$puzzle   = $is_daily
		? element( 'topcard-daily', daily_attributes( $settings, $address ) + $outer, element( $game, attributes_of( $game, $settings ), $fallback ) )
		: element( $game, attributes_of( $game, $settings ) + $outer, $fallback );
	return "<div $wrapper>$puzzle</div>";
}

/**
 * The attributes of `<topcard-daily>`: the author's, and the site's for any that the author left out.
 *
 * @param array  $settings The puzzle's settings.
 * @param string $address  The address of the post, if the puzzle is in one.
 */
function daily_attributes( array $settings, string $address ): array {
	$attributes = attributes_of( 'topcard-daily', $settings ) + array( 'timezone' => wp_timezone_string() );
	if ( $address && ! is_tile( $settings ) ) {
		// The daily fills in {day}, so that a shared link opens the deal that was played.
		$attributes += array( 'share-url' => add_query_arg( 'topcard-day', '{day}', $address ) );
	}
	if ( is_block_preview() || is_preview() || is_customize_preview() ) {
		$attributes['storage'] = 'none';
	}
	return $attributes;
}

/**
 * Whether the block editor is asking for a preview.
 */
function is_block_preview(): bool {
	return str_starts_with( $GLOBALS['wp']->query_vars['rest_route'] ?? '', '/wp/v2/block-renderer/' );
}

/**
 * The address of the post that holds the puzzle, also when that post is one of many on a page. It is empty for a
 * puzzle in a widget or a template, which then shares the address of the page that it is on.
 */
function post_address(): string {
	return doing_filter( 'the_content' ) || is_block_preview() ? (string) get_permalink() : '';
}

/**
 * The theme, and the height that holds the puzzle's place until its script arrives. They are inline because a
 * stylesheet that a block or a shortcode asks for may load only at the foot of the page.
 *
 * @param array $settings The puzzle's settings.
 */
function style_of( array $settings ): string {
	$box    = is_tall( $settings ) ? 'clamp(528px,33rem,1056px)' : 'clamp(456px,28.5rem,912px)';
	$height = is_tile( $settings ) ? 'clamp(250px,15.625rem,500px)' : $box;
	return "display:grid;min-height:$height;" . ( catalog()['themes'][ $settings['theme'] ] ?? '' );
}

/**
 * Whether the game's table of settings gives it the taller of its two boxes.
 *
 * @param array $settings The puzzle's settings.
 */
function is_tall( array $settings ): bool {
	$cards = cards_in( catalog()['games'][ $settings['game'] ], $settings );
	foreach ( catalog()['settings'][ $settings['game'] ] as $name => $setting ) {
		$tall = $setting['tall'] ?? INF;
		if ( true === $tall ? isset( $settings[ $name ] ) : $cards >= $tall ) {
			return true;
		}
	}
	return false;
}

/**
 * The number of cards that a game's box must have room for, or 0 for the usual number.
 *
 * @param array $game     The game in the catalog.
 * @param array $settings The puzzle's settings.
 */
function cards_in( array $game, array $settings ): int {
	if ( isset( $settings['deal'] ) ) {
		return (int) preg_match_all( '/\d+|[ajqkt]/i', $settings['deal'] );
	}
	if ( isset( $settings['level'] ) ) {
		// A weekly game keeps the box of its largest level all week.
		$sizes = array_column( $game['levels'], 'cards' );
		return $sizes[ (int) $settings['level'] - 1 ] ?? max( $sizes );
	}
	return (int) ( $settings['cards'] ?? 0 );
}

/**
 * An element with its attributes escaped.
 *
 * @param string $tag        A tag that the plugin has chosen, never one that was typed.
 * @param array  $attributes Values by name.
 * @param string $content    Markup that is already escaped.
 */
function element( string $tag, array $attributes, string $content ): string {
	$written = '';
	foreach ( $attributes as $name => $value ) {
		$written .= sprintf( ' %s="%s"', $name, escape_brackets( esc_attr( $value ) ) );
	}
	return "<$tag$written>$content</$tag>";
}

/**
 * Escapes square brackets. WordPress looks for shortcodes after it has drawn the blocks, and must find none in a value.
 *
 * @param string $escaped Text that is already escaped for HTML.
 */
function escape_brackets( string $escaped ): string {
	return str_replace( array( '[', ']' ), array( '&#091;', '&#093;' ), $escaped );
}

<?php
/**
 * Reads a shortcode as people type and copy it. WordPress's own reader silently drops an attribute that has curly
 * quotes, or that a comma or a non-breaking space follows.
 *
 * @package Topcard
 */

namespace Topcard;

defined( 'ABSPATH' ) || exit;

const SPACE        = '(?:&nbsp;|&#160;|[\x{a0}\x{200b}\x{202f}\x{3000}])';
const DOUBLE_QUOTE = '(?:["“”„″«»]|&quot;|&#822[01];|&#8243;)';
const SINGLE_QUOTE = '[\'‘’′]';
/** A name and its value. Straight quotes are tried first, so that a value inside them may hold curly ones. */
const ATTRIBUTE = '/([\w-]+)\s*=\s*(?|"([^"]*)"|\'([^\']*)\'|' . DOUBLE_QUOTE . '(.*?)' . DOUBLE_QUOTE . '|' . SINGLE_QUOTE . '(.*?)' . SINGLE_QUOTE . '(?!\w)|(\S+))/us';

/**
 * WordPress does not see a shortcode at all if a non-breaking space follows its name.
 *
 * @param string|null $content The content of a post.
 */
function with_plain_space( ?string $content ): string {
	return str_replace( "[topcard\u{a0}", '[topcard ', (string) $content );
}

/**
 * The attributes of a shortcode. A game, a theme or the word "daily" needs no name before it. As in WordPress's own
 * reader, any other text that has no name is under the key 0.
 *
 * @param string $typed All that follows the shortcode's name.
 */
function read_shortcode( string $typed ): array {
	// WordPress has put a tag at each line break.
	$text = (string) preg_replace( array( '/' . SPACE . '+/u', '#<br\s*/?>\s*#' ), array( ' ', "\n" ), $typed );
	preg_match_all( ATTRIBUTE, $text, $found );
	$attributes = array_change_key_case( array_combine( $found[1], array_map( 'stripcslashes', $found[2] ) ) );

	$rest  = preg_replace( array( ATTRIBUTE, '/' . DOUBLE_QUOTE . '/u' ), ' ', $text );
	$words = array( 'daily' => array( 'daily' ) ) + choices();
	foreach ( array_diff_key( $words, $attributes ) as $name => $choices ) {
		$pattern = '/\b(' . str_replace( '-', '[\s_-]*', implode( '|', $choices ) ) . ')\b/i';
		if ( preg_match( $pattern, $rest, $word ) ) {
			$attributes[ $name ] = $word[0];
			$rest                = preg_replace( $pattern, '', $rest, 1 );
		}
	}
	return preg_match( '/[\pL\pN]/u', $rest ) ? $attributes + array( trim( $rest ) ) : $attributes;
}

/**
 * Draws the shortcode. It is a filter, because only a filter is given the text as it was typed.
 *
 * @param mixed  $output     What the shortcode's own function gave.
 * @param string $name       The shortcode's name.
 * @param mixed  $attributes The attributes as WordPress has read them.
 * @param array  $parts      The parts of the shortcode, as `get_shortcode_regex()` finds them.
 * @return mixed
 */
function render_shortcode( $output, string $name, $attributes, array $parts ) {
	return 'topcard' === $name ? render_puzzle( read_shortcode( $parts[3] ), 'class="wp-block-topcard-puzzle"' ) : $output;
}

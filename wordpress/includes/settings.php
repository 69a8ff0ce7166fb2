<?php
/**
 * Reads the attributes of a block or a shortcode. The game checks the values of its own attributes.
 *
 * @package Topcard
 */

namespace Topcard;

defined( 'ABSPATH' ) || exit;

const QUOTE_MARK = '[“”„″‘’′«»]';
const YES        = array( 'yes', 'true', 'on', '1' );
const NO         = array( 'no', 'false', 'off', '0' );

/**
 * Repairs a shortcode that was copied with curly quotes. WordPress does not take those for quotes, so it reads
 * `name=“My puzzle”` as `name` with the value `“My`, followed by an unnamed `puzzle”`.
 *
 * @param array $attributes The attributes as WordPress has parsed them.
 */
function without_curly_quotes( array $attributes ): array {
	$named = array();
	$open  = null;
	foreach ( $attributes as $name => $value ) {
		if ( is_string( $name ) ) {
			$named[ $name ] = $value;
			$open           = preg_match( '/^' . QUOTE_MARK . '/u', $value ) ? $name : null;
		} elseif ( $open ) {
			$named[ $open ] .= " $value";
		}
		if ( $open && preg_match( '/^' . QUOTE_MARK . '(.*)' . QUOTE_MARK . '$/us', $named[ $open ], $quoted ) ) {
			$named[ $open ] = $quoted[1];
			$open           = null;
		}
	}
	return $named;
}

/**
 * Each attribute that has a value, as text, under its documented name.
 *
 * @param array $attributes The attributes of a block or a shortcode.
 */
function as_text( array $attributes ): array {
	$settings = array();
	foreach ( array_filter( $attributes, 'is_scalar' ) as $name => $value ) {
		$settings[ strtr( $name, '_', '-' ) ] = false === $value ? 'no' : trim( (string) $value );
	}
	return array_filter( $settings, 'strlen' );
}

/**
 * The choices of each setting that the plugin reads itself. The first is the default.
 */
function choices(): array {
	return array(
		'game'  => array_keys( catalog()['games'] ),
		'daily' => array( 'yes', 'no' ),
		'theme' => array_merge( array( 'plain' ), array_keys( catalog()['themes'] ) ),
	);
}

/**
 * The settings of a puzzle, with `game`, `daily` and `theme` always present and spelled as in `choices()`.
 *
 * @param array $attributes The attributes of a block or a shortcode.
 * @return array|\WP_Error The settings, or an error that tells the author what to write.
 */
function read_settings( array $attributes ) {
	$settings = as_text( $attributes );
	$synonyms = array_fill_keys( YES, 'yes' ) + array_fill_keys( NO, 'no' );
	foreach ( choices() as $name => $choices ) {
		$typed  = $settings[ $name ] ?? $choices[0];
		$choice = preg_replace( '/[\s_]+/', '-', strtolower( $typed ) );
		$choice = $synonyms[ $choice ] ?? $choice;
		if ( ! in_array( $choice, $choices, true ) ) {
			/* translators: 1: the name of a shortcode attribute, 2: the value that was typed, 3: a list of the allowed values. */
			$message = __( 'Topcard cannot use “%2$s” for %1$s. Use one of these: %3$s.', 'topcard' );
			return new \WP_Error( 'topcard_unknown_choice', sprintf( $message, $name, mb_substr( $typed, 0, 40 ), implode( ', ', $choices ) ) );
		}
		$settings[ $name ] = $choice;
	}
	return $settings;
}

/**
 * Those of the settings that are documented attributes of a tag.
 *
 * @param string $tag      The tag of a game, or `topcard-daily`.
 * @param array  $settings The puzzle's settings.
 */
function attributes_of( string $tag, array $settings ): array {
	return array_intersect_key( $settings, array_flip( catalog()['attributes'][ $tag ] ) );
}

<?php
/**
 * Reads the attributes of a block or a shortcode. The game checks the values of its own attributes.
 *
 * @package Topcard
 */

namespace Topcard;

defined( 'ABSPATH' ) || exit;

const YES = array( 'yes', 'true', 'on', '1', 'daily' );
const NO  = array( 'no', 'false', 'off', '0' );

/**
 * Each attribute that has a value, as text, under its documented name.
 *
 * @param array $attributes The attributes of a block or a shortcode.
 */
function as_text( array $attributes ): array {
	$settings = array();
	foreach ( array_filter( $attributes, 'is_scalar' ) as $name => $value ) {
		$settings[ strtr( (string) $name, '_', '-' ) ] = false === $value ? 'no' : trim( (string) $value );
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
 * A word with only its letters and digits, so that `Stack Pops` and `stack-pops` are the same.
 *
 * @param string $word A choice, or what was typed for one.
 */
function letters_of( string $word ): string {
	return preg_replace( '/[^a-z\d]/', '', strtolower( $word ) );
}

/**
 * Whether the puzzle is a daily's tile. A game has a `view` too, and every other value is the game's.
 *
 * @param array $settings The puzzle's settings.
 */
function is_tile( array $settings ): bool {
	return 'tile' === strtolower( $settings['view'] ?? '' );
}

/**
 * The name of a setting that a daily cannot have, if there is one.
 *
 * @param array $settings The puzzle's settings.
 */
function needing_single_game( array $settings ): ?string {
	$names = is_tile( $settings ) ? array( 'deal' ) : array( 'deal', 'view' );
	return array_key_first( array_intersect_key( array_flip( $names ), $settings ) );
}

/**
 * The settings of a puzzle, with `game`, `daily` and `theme` always present and spelled as in `choices()`.
 *
 * @param array $attributes The attributes of a block or a shortcode.
 * @return array|\WP_Error The settings, or an error that tells the author what to write.
 */
function read_settings( array $attributes ) {
	$settings = as_text( $attributes );
	if ( isset( $settings[0] ) ) {
		/* translators: %s: some words in a shortcode. */
		$message = __( 'Topcard does not understand “%s”. Write each setting as a name and a value in quotes, as in theme="felt".', 'topcard' );
		return new \WP_Error( 'topcard_unnamed', sprintf( $message, mb_substr( $settings[0], 0, 40 ) ) );
	}

	$single    = needing_single_game( $settings );
	$settings += array( 'daily' => $single ? 'no' : 'yes' );
	$synonyms  = array_fill_keys( YES, 'yes' ) + array_fill_keys( NO, 'no' );
	foreach ( choices() as $name => $choices ) {
		$typed     = $settings[ $name ] ?? $choices[0];
		$spellings = array_combine( array_map( __NAMESPACE__ . '\letters_of', $choices ), $choices ) + $synonyms;
		$choice    = $spellings[ letters_of( $typed ) ] ?? '';
		if ( ! in_array( $choice, $choices, true ) ) {
			/* translators: 1: the name of a shortcode attribute, 2: the value that was typed, 3: a list of the allowed values. */
			$message = __( 'Topcard cannot use “%2$s” for %1$s. Use one of these: %3$s.', 'topcard' );
			return new \WP_Error( 'topcard_unknown_choice', sprintf( $message, $name, mb_substr( $typed, 0, 40 ), implode( ', ', $choices ) ) );
		}
		$settings[ $name ] = $choice;
	}

	if ( $single && 'yes' === $settings['daily'] ) {
		/* translators: %s: the name of a shortcode attribute. */
		$message = __( 'Topcard cannot use %s in a daily puzzle. Remove it, or write daily="no".', 'topcard' );
		return new \WP_Error( 'topcard_not_daily', sprintf( $message, $single ) );
	}
	if ( is_tile( $settings ) && 'no' === $settings['daily'] ) {
		return new \WP_Error( 'topcard_tile_not_daily', __( 'A Topcard tile leads to a daily puzzle, so it cannot have a deal or daily="no".', 'topcard' ) );
	}
	if ( is_tile( $settings ) && ! esc_url_raw( $settings['href'] ?? '', array( 'http', 'https' ) ) ) {
		return new \WP_Error( 'topcard_tile_link', __( 'A Topcard tile needs the web address of the page that has the puzzle. In a shortcode, write it as href="/puzzle/".', 'topcard' ) );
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
	if ( is_tile( $settings ) && 'topcard-daily' !== $tag ) {
		unset( $settings['view'] );
	}
	return array_intersect_key( $settings, catalog()['settings'][ $tag ] );
}

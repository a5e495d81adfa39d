package org.stylopress.api.verification;

/**
 * How well one member of the method finds the questioned text to match the suspect.
 *
 * @param score in standard deviations above what other people's texts of that length get
 */
public record Likeness(String member, double score) {}

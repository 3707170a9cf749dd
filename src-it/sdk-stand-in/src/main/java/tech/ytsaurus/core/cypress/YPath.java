package tech.ytsaurus.core.cypress;

/** A path in Cypress. */
public interface YPath {}

"""The version of the file's format. The package `migration` brings an older file up to it."""

FORMAT = 2

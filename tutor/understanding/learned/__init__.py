"""Judgements that are weighed from signs in a line, with weights fitted to labelled lines."""

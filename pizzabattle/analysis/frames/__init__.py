"""The DataFrames that a notebook gets."""

"""The steps, actions and variants of Gifts Galore."""

"""Setting up any game: drafts of a party, the host page's form and the box's wizard."""

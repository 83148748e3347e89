"""The one way in which a command changes a vault: plan every change, then write them."""

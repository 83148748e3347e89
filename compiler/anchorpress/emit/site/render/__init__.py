"""Render the pieces of HTML that pages share: prose, nodes, chains and cards."""

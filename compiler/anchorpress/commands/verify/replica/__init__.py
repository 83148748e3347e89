"""Write a site's pages again from its bundle, and compare each with its replica.

That covers every word and attribute that a template adds, with no list of them to keep up. The
bundle has the authors' prose as plain text only, so there the words are compared, and the markup
must be of the kinds that our writers emit. Only the release that made a site can do this.
"""

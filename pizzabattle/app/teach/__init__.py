"""The Teach page: writing a walkthrough, presenting it, and handing it out."""

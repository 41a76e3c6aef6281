"""The pages for a real table: the rulebook, the legality check and the score pad."""

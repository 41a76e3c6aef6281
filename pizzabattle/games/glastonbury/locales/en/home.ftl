## The first screen

glastonbury-title = Glastonbury
glastonbury-tagline = wizards, cauldrons and a good memory
glastonbury-headline = Walk, pick, and remember.
glastonbury-pitch = Wizards circle a field of cards and drop their finds into a cauldron that they may not look through. Three of a kind score. A lone card costs you.
glastonbury-credit = An unofficial explorer for Glastonbury, by Günter Burkhardt (franjos, 2013), built from published descriptions. The ingredients, the recipes, the art and the marked rulings are ours.

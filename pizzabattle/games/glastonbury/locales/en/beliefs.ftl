glastonbury-no-beliefs = In Glastonbury nobody holds a hand, so there is none to guess at.

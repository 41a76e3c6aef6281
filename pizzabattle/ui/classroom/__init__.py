"""The live classroom: the pages of a pupil and of the teacher."""

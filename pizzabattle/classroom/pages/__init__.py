"""The Class page, as a pupil and as the teacher sees it."""

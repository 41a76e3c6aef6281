"""Homework on the screen: the pupil's page, and the teacher's."""

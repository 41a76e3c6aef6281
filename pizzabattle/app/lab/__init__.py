"""The rulings lab: a position under the other readings, and two settings simulated side by side."""

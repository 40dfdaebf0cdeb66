"""Read an item's prose, and warn where it contradicts the item's cards."""

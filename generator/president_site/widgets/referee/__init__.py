"""Settle an argument: does this beat that, and who plays next?"""

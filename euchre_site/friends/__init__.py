"""Friendships and invitations."""

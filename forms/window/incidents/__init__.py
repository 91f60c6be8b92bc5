"""Incidents: warnings, lateness, deducted points, protests and remarks."""

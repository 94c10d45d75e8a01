"""The errors of `generator.pipeline`, under the names by which outside programs catch them."""

from generator.core.errors import AuditError, InputError, Place, Problem

__all__ = ["AuditError", "InputError", "Place", "Problem"]

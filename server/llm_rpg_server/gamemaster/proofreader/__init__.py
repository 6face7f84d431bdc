"""The streaming check of a model's prose against what happened.

`tags` and `manners` clean the stream. Each sentence is then read into `phrases` and `clauses`, the modules in
`claims` say what it asserts, and `facts` says whether that happened.
"""

from .reader import Proofreader

__all__ = ["Proofreader"]

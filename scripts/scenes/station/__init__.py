"""The station: panels and strip lights, with pods and consoles."""

"""A run's costs are at the same prices as the console's."""

from decroche_app.runtime.prices import cost_usd, describe_prices

__all__ = ["cost_usd", "describe_prices"]

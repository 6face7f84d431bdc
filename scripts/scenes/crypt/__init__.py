"""The crypt: a ribbed vault of limestone, with niches, bones, tombs and candles."""

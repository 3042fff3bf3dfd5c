"""One input through both sides: a request -> a trace of stages -> its view."""

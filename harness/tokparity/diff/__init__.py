"""One input through both sides: arguments -> a request -> a trace of stages -> its view."""

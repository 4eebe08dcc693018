"""From bytes to a document. Nothing here uses the network."""

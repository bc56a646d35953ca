"""The engines: endpoints, the local generator and the encoder, behind one client."""

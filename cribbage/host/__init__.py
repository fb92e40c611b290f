"""What runs on a computer and never in the browser: commands, the site builder, training."""

"""An ordered map over worker processes."""

"""What the commands print. People's own text is never read as markup."""

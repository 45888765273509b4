"""Controls that several pages use: filters, buttons that act once, forms that keep drafts, and charts."""

# This site's settings. Every line is optional.
format: 1

title: Fourfold
# tagline: Two word games, new every day.

# The site's games. Left out: Quad Word and Quartets, every day.
# dailies:
#   - game: quartets
#     name: Fours                      # what players see
#     days: [mon, tue, wed, thu, fri]
#   - game: quad-word
#     mode: sequence                   # classic, sequence, rescue, relaxed or tough

# The date of puzzle No. 1. Until then the site says when it opens; a past date gives a new site an archive.
# launch: 2027-04-01

# Bake only this many days past today, so that nobody can read further. Then bake and deploy regularly.
# publish-ahead: 45

# Your name or logo at the top of every page, with a link home.
# publisher:
#   name: The Weekly Example
#   link: https://example.org/
#   logo: logo.svg

# The address behind "Report a problem with this puzzle".
# contact: puzzles@example.org

# A script of your own for visitor counts. Left out, the site asks no other host for anything.
# analytics: https://stats.example.org/count.js

# Where the site will live. With it come a sitemap and pictures in link previews.
# address: https://example.org/games/

# Write a _headers file (caching, content security policy), for Netlify and Cloudflare Pages.
# headers: yes

# Any of accent, yellow, green, blue and purple. Keep the quotes.
# colours:
#   accent: "#0b6e4f"

# Any text. Sites with different seeds draw different puzzles. Changing it leaves the stored days as they are.
seed: fourfold

# Days of rest before something comes round again. Left out, each is as shown here, or less if the bank or
# the answer list is too small for that.
# spacing:
#   category: 120
#   word: 45
#   decoy: 365
#   herring: 365
#   group: 365    # the same four words
#   answer: 365   # in Quad Word

# The fewest traps on a Quartets board. Left out: a showy decoy, or else two herrings if the bank allows.
# traps: 2

# The Quartets difficulty to aim for, from 1 to 5: seven from Monday, or one for every day, or `any`.
# difficulty: [1, 2, 2, 3, 4, 5, 3]

# Warnings that you accept, and errors on your own boards that you overrule, as printed between brackets.
# acknowledged:
#   - 2027-03-14 quartets second-split

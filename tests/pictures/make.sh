#!/usr/bin/env bash
# Saves exported.png again with ImageMagick, as users do. The results are committed, so the tests do not need it.
# exported.png is `hexplanet export --v 1 --detail 4 --format heightmap --width 96`.
set -euo pipefail
cd "$(dirname "$0")"
convert exported.png resaved.png
convert exported.png -interlace PNG -depth 8 resaved-8-bit.png
convert exported.png -strip stripped.png
convert exported.png -compress lzw 16-bit.tif
convert exported.png -define tiff:endian=msb -define tiff:tile-geometry=32x32 -compress zip tiled.tif
convert exported.png -define quantum:format=floating-point -depth 32 -compress zip float.tif
convert exported.png -quality 95 photo.jpg
convert exported.png -depth 8 -define webp:lossless=true photo.webp
convert exported.png -resize 8x4 unread.gif

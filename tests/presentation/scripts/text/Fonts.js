// The fonts are the mod's own, so that the pictures are the same whatever else is installed.
Draw.DefineFont("text", ["text", "art/DejaVuSans.ttf", "art/DroidSansFallbackFull.ttf"]);

const TEXT = "";

print(TEXT + "\n");
TS_ASSERT(true);

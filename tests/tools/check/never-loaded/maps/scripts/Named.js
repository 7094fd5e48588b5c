print("the map names this script");

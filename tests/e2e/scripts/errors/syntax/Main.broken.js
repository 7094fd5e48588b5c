let a;
  a = );

function Hidden() {}

Engine.RegisterInterface("Churn");
Engine.RegisterInterface("Ember");
Engine.RegisterInterface("Spark");

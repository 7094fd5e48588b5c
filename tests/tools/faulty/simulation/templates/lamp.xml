<Entity/>

"""Pictures and sentences, made from reports and shared by the front ends. They name no flag."""

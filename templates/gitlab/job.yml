lifecheck:
  image: node:24-trixie
  timeout: 20 minutes
  interruptible: true
  script:
    - bash .lifecheck/install-tools.sh
    - node .lifecheck/verify.mjs
  artifacts:
    when: always
    paths: [report]
    reports:
      junit: report/junit.xml
